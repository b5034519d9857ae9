package pod

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

var wellKnownDevices = []string{"nvidia.com/gpu", "amd.com/gpu", "huawei.com/Ascend910", "huawei.com/Ascend310", "huawei.com/Ascend310P", "google.com/tpu", "vpc.amazonaws.com/efa"}

// DeviceMisspelt is strict about what counts as a slip, since device plugins let a site choose names.
var DeviceMisspelt = rule.Rule{
	ID:       "pod-device-misspelt",
	Severity: rule.Warning,
	Summary:  "A well-known device is spelt as its plugin offers it.",
	Why:      "Any name with a domain is legal, so the pod is accepted and waits for a node that has such a device. The rule finds the wrong case, a plural, and a slip in the domain.",
	Source:   "NVIDIA/k8s-device-plugin: api/config/v1/consts.go",
	Check: func(p *rule.Pass) {
		for d := range demands(p) {
			if names := d.names(func(name corev1.ResourceName, _ resource.Quantity) bool { return meantDevice(name) != "" }); len(names) > 0 {
				name := names[0]
				at, _ := d.at(name, anyQuantity)
				p.Reportf(at, "no well-known plugin offers %s, so the pod may stay Pending", name).AtKey().Helpf("use %s", meantDevice(name))
				return
			}
		}
	},
}

func meantDevice(name corev1.ResourceName) string {
	domain, device, extended := strings.Cut(string(name), "/")
	if !extended || slices.Contains(wellKnownDevices, string(name)) {
		return ""
	}
	// MindCluster offers 910B chips as Ascend910; only HAMi has Ascend910B, with a capital.
	if name == "huawei.com/Ascend910b" {
		return "huawei.com/Ascend910"
	}
	for _, known := range wellKnownDevices {
		knownDomain, knownDevice, _ := strings.Cut(known, "/")
		if !strings.EqualFold(strings.TrimSuffix(device, "s"), knownDevice) {
			continue
		}
		// A short domain is too close to other vendors' to judge.
		if domain == knownDomain || domain+".com" == knownDomain || knownDomain == "nvidia.com" && strings.HasPrefix(domain, "n") && suggest.Closest(domain, []string{knownDomain}) != "" {
			return known
		}
	}
	return ""
}
