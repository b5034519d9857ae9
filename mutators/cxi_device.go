package mutators

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/cxi"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// CXIDevice is not injected by default: Kueue never admits a job with a resource that its queue does not cover.
var CXIDevice = rule.Rule{
	ID:       "cxi-device-missing",
	Family:   "slingshot",
	Severity: rule.Error,
	Summary:  "A container that needs libfabric's cxi provider has a CXI device in its limits.",
	Why: "Devices are granted to each container on its own. Without one, libfabric finds no provider and the ranks fail as they start. " +
		"A provider that mpirun exports is needed where the ranks run, and a launcher that runs no rank needs no device. " +
		"The rule passes over privileged containers, mounts of the host's /dev/cxi* and resource claims. " +
		"It only warns if cxi is one provider among several, if a script makes the choice, or if the container holds a device with a similar name. " +
		"Before you turn on injection, see that your Kueue queues cover the resource.",
	Source:    "ofiwg/libfabric: src/fabric.c; opencube-horizon/vni-service: INSTALL.md",
	Injection: rule.InjectedIfEnabled,
	Check: func(p *rule.Pass) {
		var usual corev1.ResourceName
		for _, need := range cxi.Needs(p.Workload) {
			c := need.Container
			if need.Use < cxi.Optional || cxi.Asks(c, p.Settings) || cxi.MayHaveOtherwise(c) {
				continue
			}
			if usual == "" {
				usual = usualCXIResource(p)
			}
			switch other := unlistedCXIResource(p, c); {
			case other == "":
				reportMissingCXI(p, need, usual)
			case strings.Contains(string(other), "/"): // pod-resource-name speaks of one with no domain.
				p.Reportf(c.ResourcePath(other), "%s is not known to grant a CXI device", other).AtKey().As(rule.Warning).
					Helpf("use %s, or list yours in the config's settings.slingshot.resources", usual)
			}
		}
	},
}

// unlistedCXIResource may be a slip, or what this site's device plugin calls the device.
func unlistedCXIResource(p *rule.Pass, c *workload.Container) corev1.ResourceName {
	for _, name := range slices.Sorted(maps.Keys(c.Resources.Limits)) {
		lower := strings.ToLower(string(name))
		if (strings.Contains(lower, "cxi") || strings.Contains(lower, "slingshot")) && !analysis.IsCXI(p.Settings)(name) {
			return name
		}
	}
	return ""
}

func reportMissingCXI(p *rule.Pass, need cxi.Need, usual corev1.ResourceName) {
	c := need.Container
	cause := "sets " + need.String()
	if need.Launcher != nil {
		cause = fmt.Sprintf("runs ranks with %s from %s", need.Choice, need.Launcher.Role.Name)
	}
	wanted := cxiResourcesFor(need, usual)
	finding := p.Reportf(c.Path.Field("resources", "limits"), "container %q of %s has no CXI device, but %s", c.Name, c.Role.Name, cause).AtKey().
		Helpf("add %s: 1 to its resources.limits", wanted[0])
	if !need.Certain() {
		finding.As(rule.Warning)
	}
	if zeros := cxi.Resources(c, p.Settings); len(zeros) > 0 {
		finding.Path, finding.OnKey = c.ResourcePath(zeros[0]), false
		finding.Helpf("raise %s from 0 to 1", zeros[0])
		return
	}
	// A resource that does not count as CXI would leave the finding in place, and be added again and again.
	isCXI := analysis.IsCXI(p.Settings)
	if !need.Certain() || analysis.KueueBuiltWorkload(p.Workload) || slices.ContainsFunc(wanted, func(name corev1.ResourceName) bool { return !isCXI(name) }) {
		return
	}
	for _, name := range wanted {
		for _, list := range []string{"limits", "requests"} {
			finding.Fix = append(finding.Fix, manifest.Set(c.Path.Field("resources", list, string(name)), "1"))
		}
	}
}

// usualCXIResource is the one that the job already uses, or else the site's.
func usualCXIResource(p *rule.Pass) corev1.ResourceName {
	for c := range p.Workload.Containers() {
		if names := cxi.Resources(c, p.Settings); len(names) > 0 {
			return names[0]
		}
	}
	site := p.Settings.Slingshot
	if i := slices.IndexFunc(site.Resources, isExactName); i >= 0 && !analysis.IsCXI(p.Settings)(corev1.ResourceName(site.Device)) {
		return corev1.ResourceName(site.Resources[i])
	}
	return corev1.ResourceName(site.Device)
}

func isExactName(pattern string) bool { return pattern != "" && pattern[len(pattern)-1] != '*' }

func cxiResourcesFor(need cxi.Need, usual corev1.ResourceName) []corev1.ResourceName {
	prefix, perNIC := cxi.PerNIC(usual)
	nics := cxi.NamedNICs(need.Container)
	if !perNIC || len(nics) == 0 {
		return []corev1.ResourceName{usual}
	}
	names := make([]corev1.ResourceName, len(nics))
	for i, nic := range nics {
		names[i] = corev1.ResourceName(prefix + nic.Name)
	}
	return names
}
