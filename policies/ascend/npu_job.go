package ascend

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

const (
	acceleratorKey = "accelerator-type"
	policyKey      = "huawei.com/schedule_policy"
	spBlockKey     = "sp-block"
)

// npuRole is a role whose pods hold NPUs.
type npuRole struct {
	*workload.Role
	count int64
	// asker is the first container that asks for them.
	asker *workload.Container
}

// npuJob is a job as Huawei's scheduler plugin sees it.
type npuJob struct {
	*workload.Workload
	// resource is "" if the job holds no NPUs, several kinds of them, or those of another device plugin.
	resource corev1.ResourceName
	roles    []npuRole
	// pods and npus count the pods that hold NPUs, and all that they hold.
	pods, npus int64
	// sound is false where ascend-npu-request objects, and so the counts mean nothing.
	sound bool
	// onVolcano says that all those pods go to Volcano.
	onVolcano bool
}

func npuJobOf(p *rule.Pass) *npuJob {
	return workload.Once(&p.Memo, func() npuJob {
		j := npuJob{Workload: p.Workload, sound: true, onVolcano: true}
		if !analysis.UsesNPUs(p.Workload) {
			return j
		}
		var names []corev1.ResourceName
		for _, role := range j.Roles {
			held := npuRole{Role: role}
			for _, c := range role.Containers {
				names = j.appendResources(names, c)
				if count := analysis.ContainerDevices(c, analysis.IsNPU); count > 0 {
					held.count, held.asker = held.count+count, cmp.Or(held.asker, c)
				}
			}
			if held.count > 0 && role.Replicas > 0 {
				scheduler, _ := schedulerOf(role)
				j.onVolcano = j.onVolcano && isVolcano(p, scheduler)
				j.roles, j.pods, j.npus = append(j.roles, held), j.pods+role.Replicas, j.npus+role.Replicas*held.count
			}
		}
		if len(names) == 1 && len(j.roles) > 0 && (isWholeChip(names[0]) || isStaticSlice(names[0]) || names[0] == npuCore) {
			j.resource = names[0]
		}
		return j
	})
}

// appendResources adds what the scheduler would take for an NPU: any resource of Huawei's. Two are enough to know.
func (j *npuJob) appendResources(names []corev1.ResourceName, c *workload.Container) []corev1.ResourceName {
	for _, list := range [...]corev1.ResourceList{c.Resources.Limits, c.Resources.Requests} {
		for name, quantity := range list {
			if !strings.HasPrefix(string(name), "huawei.com/") {
				continue
			}
			limit, limited := c.Resources.Limits[name]
			j.sound = j.sound && limited && limit.Equal(quantity) && analysis.IsWhole(quantity)
			if !quantity.IsZero() && len(names) < 2 && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// isScheduled reports whether the plugin's rules apply to the job.
func (j *npuJob) isScheduled() bool { return j.resource != "" && j.sound && j.onVolcano }

func isVolcano(p *rule.Pass, scheduler string) bool {
	return scheduler == "volcano" || slices.Contains(p.Settings.Volcano.Schedulers, scheduler)
}

// schedulerOf returns the scheduler that a role's pods get, and the field that decides it.
func schedulerOf(role *workload.Role) (string, manifest.Path) {
	type named bool
	w, own := role.Workload, role.SpecPath.Field("schedulerName")
	someTemplateNamesOne := func() named {
		return named(slices.ContainsFunc(w.Roles, func(r *workload.Role) bool { return r.Spec.SchedulerName != "" }))
	}
	switch {
	case role.Spec.SchedulerName != "":
		return role.Spec.SchedulerName, own
	case w.Kind == workload.VolcanoJob:
		return w.Volcano.SchedulerName, workload.SpecPath.Field("schedulerName")
	case w.Kind == workload.AscendJob && !bool(*workload.Once(&w.Memo, someTemplateNamesOne)):
		return cmp.Or(w.Ascend.SchedulerName, "volcano"), workload.SpecPath.Field("schedulerName")
	}
	return corev1.DefaultSchedulerName, own
}

// entry is a label, annotation or node selector of a job.
type entry struct {
	value string
	// path is where it is written, or where it belongs if it is not.
	path    manifest.Path
	present bool
	// conflict is a different value that another pod template has.
	conflict *entry
}

// merged reads a key as the plugin does: from the job and all its pods at once.
func (j *npuJob) merged(key string, own map[string]string, ownPath manifest.Path, of func(*workload.Role) (map[string]string, manifest.Path)) entry {
	var e entry
	if e.value, e.present = own[key]; e.present {
		e.path = ownPath.Field(key)
	}
	for _, role := range j.Roles {
		entries, path := of(role)
		value, present := entries[key]
		switch {
		case !present || role.Replicas == 0:
		case !e.present:
			e = entry{value: value, path: role.TemplatePath.Join(path).Field(key), present: true}
		case e.conflict == nil && !strings.EqualFold(value, e.value):
			e.conflict = &entry{value: value, path: role.TemplatePath.Join(path).Field(key), present: true}
		}
	}
	return e
}

var nodeSelectorPath = workload.SpecPath.Field("nodeSelector")

func (j *npuJob) selector(key string) entry {
	return j.merged(key, nil, manifest.Root, func(r *workload.Role) (map[string]string, manifest.Path) {
		return r.Spec.NodeSelector, nodeSelectorPath
	})
}

func (j *npuJob) label(key string) entry {
	return j.merged(key, j.Labels, workload.LabelsPath, func(r *workload.Role) (map[string]string, manifest.Path) {
		return r.Template.Labels, workload.LabelsPath
	})
}

func (j *npuJob) annotation(key string) entry {
	return j.merged(key, j.Annotations, workload.AnnotationsPath, func(r *workload.Role) (map[string]string, manifest.Path) {
		return r.Template.Annotations, workload.AnnotationsPath
	})
}

// where is the entry's path or, if it is absent, the path that it would have in the first NPU pod.
func (j *npuJob) where(e entry, within manifest.Path, key string) manifest.Path {
	if e.present {
		return e.path
	}
	return j.roles[0].TemplatePath.Join(within).Field(key)
}

// gangIsWhole reports whether the plugin's total of NPUs, which comes from the gang's minimum, is the job's.
func (j *npuJob) gangIsWhole() bool {
	switch j.Kind {
	case workload.VolcanoJob:
		return int64(j.Volcano.MinAvailable) == j.Pods()
	case workload.AscendJob:
		policy := j.Ascend.RunPolicy.SchedulingPolicy
		return policy == nil || policy.MinAvailable == nil || int64(*policy.MinAvailable) == j.Pods()
	case workload.Deployment:
		return !j.annotation("huawei.com/schedule_minAvailable").present
	}
	return j.pods == 1
}
