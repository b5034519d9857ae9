package slingshot

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis/cxi"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// DeviceMismatch applies where each NIC is a resource of its own.
var DeviceMismatch = rule.Rule{
	ID:       "cxi-device-mismatch",
	Severity: rule.Warning,
	Summary:  "Each NIC that a container's variables name is one that it asks for.",
	Why: "smarter-devices/cxi0 grants /dev/cxi0 alone; a count of 2 is two shares of that NIC. Any other that FI_CXI_DEVICE_NAME or FI_LNX_PROV_LINKS names is absent. " +
		"The rule passes over resources that count NICs, such as beta.hpe.com/cxi.",
	Source: "ofiwg/libfabric: man/fi_cxi.7.md, man/fi_lnx.7.md",
	Check: func(p *rule.Pass) {
		for c := range p.Workload.Containers() {
			held := cxi.Resources(c, p.Settings)
			if len(held) == 0 || slices.ContainsFunc(held, countsNICs) || cxi.MayHaveOtherwise(c) {
				continue
			}
			prefix, _ := cxi.PerNIC(held[0])
			for _, nic := range cxi.NamedNICs(c) {
				if wanted := corev1.ResourceName(prefix + nic.Name); !slices.Contains(held, wanted) {
					p.Reportf(nic.Value.Path, "%s names %s, but container %q does not ask for %s", nic.Variable, nic.Name, c.Name, wanted).
						Helpf("add %s to its resources.limits, or name the NIC of %s", wanted, held[0])
					break
				}
			}
		}
	},
}

func countsNICs(name corev1.ResourceName) bool {
	_, perNIC := cxi.PerNIC(name)
	return !perNIC
}
