package pod

import (
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// VolumeUndeclared counts the volumes that a controller adds before the pod is validated.
var VolumeUndeclared = rule.Rule{
	ID:       "pod-volume-undeclared",
	Severity: rule.Error,
	Summary:  "Every mount names a volume of its pod.",
	Why: refusedLate + " The volumes that controllers add count: ssh-auth and, in the launcher, mpi-job-config for an MPIJob; claim templates " +
		"for a StatefulSet or JobSet; shared-mem, ray-logs, ray-token, ray-tls and gcs-storage for a RayJob. A template that asks a pod webhook to inject something draws a warning.",
	Source: coreValidation,
	Check: func(p *rule.Pass) {
		for role := range roles(p) {
			checkMountedVolumes(p, role)
		}
	},
}

func checkMountedVolumes(p *rule.Pass, role *workload.Role) {
	known := make(map[string]bool, 8)
	for i := range role.Spec.Volumes {
		known[role.Spec.Volumes[i].Name] = true
	}
	for _, c := range role.All {
		check := func(list string, i int, name string) {
			if name == "" || known[name] {
				return
			}
			if !slices.Contains(addedVolumes(p, role), name) {
				reportUndeclared(p, role, c.Path.Field(list).Index(i).Field("name"), name)
			}
			known[name] = true
		}
		for i := range c.VolumeMounts {
			check("volumeMounts", i, c.VolumeMounts[i].Name)
		}
		for i := range c.VolumeDevices {
			check("volumeDevices", i, c.VolumeDevices[i].Name)
		}
	}
}

func reportUndeclared(p *rule.Pass, role *workload.Role, at manifest.Path, name string) {
	declared := make([]string, len(role.Spec.Volumes))
	for i := range role.Spec.Volumes {
		declared[i] = role.Spec.Volumes[i].Name
	}
	closest := suggest.Closest(name, declared)
	if slices.Contains(declared, "") || closest != "" && !isDNSLabel(closest) {
		// The fault is in the volume's own name, and is reported there.
		return
	}
	finding := p.Reportf(at, "the pod has no volume %q%s", name, suggest.Hint(name, declared)).Helpf("add it to the pod's volumes, or remove the mount")
	if p.Workload.Kind == workload.MPIJob && name == mpiConfigVolume {
		finding.Helpf("remove the mount: the MPI Operator gives this volume to the launcher alone")
	}
	unlessInjected(role, finding)
}

const mpiConfigVolume = "mpi-job-config"

func addedVolumes(p *rule.Pass, role *workload.Role) []string {
	switch w := p.Workload; w.Kind {
	case workload.MPIJob:
		if role == w.MPI.Launcher {
			return []string{"ssh-auth", mpiConfigVolume}
		}
		return []string{"ssh-auth"}
	case workload.RayJob:
		return []string{"shared-mem", "ray-logs", "ray-token", "ray-tls", "gcs-storage"}
	case workload.VolcanoJob:
		// Volcano's webhook, where there is one, validates the template before the plugins add theirs.
		if !checkedAsWritten(role) {
			return []string{w.Name + "-ssh", w.Name + "-svc"}
		}
	case workload.StatefulSet:
		return claimNames(nil, p.Object.Tree().Get("spec", "volumeClaimTemplates"))
	case workload.JobSet:
		var names []string
		for _, policy := range p.Object.Tree().Get("spec", "volumeClaimPolicies").Items() {
			names = claimNames(names, policy.Get("templates"))
		}
		return names
	}
	return nil
}

func claimNames(names []string, templates *manifest.Node) []string {
	for _, template := range templates.Items() {
		names = append(names, template.Get("metadata", "name").Str())
	}
	return names
}

// unlessInjected softens a finding about something missing where a pod webhook may supply it.
func unlessInjected(role *workload.Role, finding *rule.Finding) {
	if checkedAsWritten(role) {
		return
	}
	for _, metadata := range [...]map[string]string{role.Template.Labels, role.Template.Annotations} {
		for key, value := range metadata {
			if strings.Contains(key, "inject") && value != "false" && value != "disabled" {
				finding.As(rule.Warning)
			}
		}
	}
}
