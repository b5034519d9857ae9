// Package cxi works out which containers need a Slingshot NIC, and which have one.
package cxi

import (
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Need is the choice of providers that a container's processes run under.
type Need struct {
	Choice
	Container *workload.Container
	// Launcher is set if another container's mpirun makes the choice.
	Launcher *workload.Container
}

type needs []Need

// Needs lists, in the order written, the containers for which a provider is chosen.
// A launcher that runs no rank is left out.
func Needs(w *workload.Workload) []Need {
	return *workload.Once(&w.Memo, func() needs {
		if !mentionsProvider(w) {
			return nil
		}
		handed := make(map[*workload.Container]Need)
		runsNoRank := make(map[*workload.Role]bool)
		for _, launch := range Launches(w) {
			role := launch.Launcher.Role
			runsNoRank[role] = runsNoRank[role] || !launch.runsRanks
			launch.choice.Doubtful = launch.choice.Doubtful || launch.guessed
			for _, c := range launch.Ranks {
				if earlier := handed[c].Choice; stronger(earlier, launch.choice) != earlier {
					handed[c] = Need{launch.choice, c, launch.Launcher}
				}
			}
		}
		var found needs
		for c := range w.Containers() {
			need := handed[c]
			if !runsNoRank[c.Role] {
				need = withOwnChoice(c, need)
			}
			if need.Launcher == c {
				need.Launcher = nil
			}
			if need.Use != Unknown && c.Role.Replicas > 0 {
				found = append(found, need)
			}
		}
		return found
	})
}

func mentionsProvider(w *workload.Workload) bool {
	for c := range w.Containers() {
		if slices.ContainsFunc(c.Env, func(v corev1.EnvVar) bool { return slices.Contains(providerVariables, v.Name) }) ||
			slices.ContainsFunc(c.Command, namesProvider) || slices.ContainsFunc(c.Args, namesProvider) {
			return true
		}
	}
	return false
}

func namesProvider(text string) bool {
	return strings.Contains(text, providerVariable) || strings.Contains(text, "ofi_provider_include")
}

func withOwnChoice(c *workload.Container, handed Need) Need {
	own := choose(environment(c))
	// An init container often has the main one's variables only because both use one YAML anchor.
	own.Doubtful = own.Doubtful || c.Init && !slices.ContainsFunc(shell.Of(c).Commands, func(command shell.Command) bool {
		return strings.HasPrefix(command.Program(), "fi_")
	})
	switch {
	case handed.Name == own.Name && handed.Use != own.Use && !handed.Doubtful:
		return handed // What mpirun exports replaces what the container sets.
	case stronger(own, handed.Choice) != own:
		return handed
	}
	return Need{Choice: own, Container: c}
}

// Resources lists the CXI resources that a container names, in limits or in requests.
func Resources(c *workload.Container, s *settings.Settings) []corev1.ResourceName {
	isCXI := analysis.IsCXI(s)
	return analysis.ResourceNames(&c.Resources, func(name corev1.ResourceName, _ resource.Quantity) bool { return isCXI(name) })
}

// Asks reports whether a container asks for a CXI device, whether or not it does so rightly.
func Asks(c *workload.Container, s *settings.Settings) bool {
	return slices.ContainsFunc(Resources(c, s), func(name corev1.ResourceName) bool {
		limit, request := c.Resources.Limits[name], c.Resources.Requests[name]
		return !limit.IsZero() || !request.IsZero()
	})
}

// MayHaveOtherwise reports whether a container may get the device without a device plugin:
// by privilege, from the host's /dev, or through a resource claim.
func MayHaveOtherwise(c *workload.Container) bool {
	if c.SecurityContext != nil && ptr.Deref(c.SecurityContext.Privileged, false) || len(c.Resources.Claims) > 0 {
		return true
	}
	return slices.ContainsFunc(c.VolumeMounts, func(mount corev1.VolumeMount) bool {
		volume, _ := c.Role.Volume(mount.Name)
		if volume == nil || volume.HostPath == nil {
			return false
		}
		onHost := path.Join(volume.HostPath.Path, mount.SubPath)
		return onHost == "/dev" || strings.HasPrefix(onHost, "/dev/cxi")
	})
}

// NIC is a device, such as cxi1, that a variable names.
type NIC struct {
	Name, Variable string
	Value          shell.Word
}

// NamedNICs lists the devices that a container's environment tells libfabric to use.
func NamedNICs(c *workload.Container) []NIC {
	var nics []NIC
	for _, variable := range []string{"FI_CXI_DEVICE_NAME", linksVariable} {
		value, doubtful := environment(c)(variable)
		for _, token := range tokens(value.Text) {
			if value.Known && !doubtful && isNIC(token) && !slices.ContainsFunc(nics, func(nic NIC) bool { return nic.Name == token }) {
				nics = append(nics, NIC{token, variable, value})
			}
		}
	}
	return nics
}

// PerNIC returns what precedes the device in a resource that stands for one NIC, as
// smarter-devices/cxi0 does. It reports false for a resource that counts NICs.
func PerNIC(name corev1.ResourceName) (string, bool) {
	prefix, device := path.Split(string(name))
	return prefix, isNIC(device)
}

func isNIC(name string) bool {
	number, ok := strings.CutPrefix(name, "cxi")
	return ok && number != "" && strings.Trim(number, "0123456789") == ""
}
