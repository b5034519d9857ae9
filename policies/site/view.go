package site

import (
	"maps"
	"math"

	"github.com/open-policy-agent/opa/v1/ast"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// view builds data.hpcpolicy.workload. Templates are the input's own, so they keep fields newer than our types.
type view struct {
	input               *ast.Term
	isCXI               func(corev1.ResourceName) bool
	containers, volumes []*ast.Term
	total               amounts
	pods                float64
}

// amounts are in cores, bytes and devices. They are floats so that no number of replicas overflows.
type amounts map[corev1.ResourceName]float64

func viewOf(w *workload.Workload, input *ast.Term, s *settings.Settings) *ast.Term {
	v := &view{input: input, isCXI: analysis.IsCXI(s), total: make(amounts)}
	roles := make([]*ast.Term, len(w.Roles))
	for i, role := range w.Roles {
		roles[i] = v.addRole(role)
	}
	switch w.Kind {
	case workload.TrainJob:
		v.addTrainer(w.Train)
		v.addScattered(member(input, "spec"), workload.SpecPath)
	case workload.RayJob:
		submitter := workload.SpecPath.Field("submitterPodTemplate")
		v.addScattered(find(input, submitter), submitter)
	}
	queues := queuesOf(w)
	queueTerms := make([]*ast.Term, len(queues))
	for i, q := range queues {
		queueTerms[i] = ast.ObjectTerm(field("name", stringTerm(q.name)), field("system", stringTerm(q.system)), field("path", pathTerm(q.path)))
	}
	object := ast.NewObject(
		field("kind", stringTerm(string(w.Kind))), field("name", stringTerm(manifest.Identity{Name: w.Name, GenerateName: w.GenerateName}.DisplayName())),
		field("namespace", stringTerm(w.Namespace)), field("pods", numberTerm(v.pods)),
		field("devices", v.devices(v.total)), field("requests", v.total.term()),
		field("queues", ast.ArrayTerm(queueTerms...)), field("roles", ast.ArrayTerm(roles...)),
		field("containers", ast.ArrayTerm(v.containers...)), field("volumes", ast.ArrayTerm(v.volumes...)),
	)
	if len(queues) > 0 {
		object.Insert(stringTerm("queue"), stringTerm(queues[0].name))
	}
	return ast.NewTerm(object)
}

func (v *view) addRole(role *workload.Role) *ast.Term {
	template := find(v.input, role.TemplatePath)
	if template == nil {
		template = ast.ObjectTerm()
	}
	containers, volumes := len(v.containers), len(v.volumes)
	v.addPodSpec(member(template, "spec"), role.SpecPath)
	requests := v.count(role.Replicas, analysis.PodRequests(role))
	return ast.ObjectTerm(
		field("name", stringTerm(role.Name)), field("replicas", numberTerm(float64(role.Replicas))), field("template", template),
		field("path", pathTerm(role.Path)), field("replicas_path", pathTerm(role.ReplicasPath)), field("template_path", pathTerm(role.TemplatePath)),
		field("pod_devices", v.devices(requests)), field("pod_requests", requests.term()),
		field("containers", ast.ArrayTerm(v.containers[containers:]...)), field("volumes", ast.ArrayTerm(v.volumes[volumes:]...)),
	)
}

// count adds that many pods to the totals, and returns what one requests.
func (v *view) count(replicas int64, requests corev1.ResourceList) amounts {
	pods, each := float64(max(replicas, 0)), make(amounts, len(requests))
	v.pods += pods
	for name, request := range requests {
		each[name] = max(request.AsFloat64Slow(), 0)
		v.total[name] += pods * each[name]
	}
	return each
}

func (v *view) addPodSpec(spec *ast.Term, path manifest.Path) {
	for _, key := range []string{"initContainers", "containers"} {
		for i, container := range items(member(spec, key)) {
			v.containers = appendPlaced(v.containers, container, path.Field(key).Index(i), field("init", ast.InternedTerm(key != "containers")))
		}
	}
	for i, volume := range items(member(spec, "volumes")) {
		v.volumes = appendPlaced(v.volumes, volume, path.Field("volumes").Index(i))
	}
}

// addTrainer counts what a TrainJob shows. The rest of its pods is in a runtime that it only names.
func (v *view) addTrainer(spec *workload.TrainJobSpec) {
	requests := corev1.ResourceList{}
	maps.Copy(requests, spec.Trainer.ResourcesPerNode.Limits)
	maps.Copy(requests, spec.Trainer.ResourcesPerNode.Requests)
	v.count(int64(ptr.Deref(spec.Trainer.NumNodes, 1)), requests)
	path := workload.SpecPath.Field("trainer")
	v.containers = appendPlaced(v.containers, find(v.input, path), path, field("name", stringTerm("node")), field("init", ast.InternedTerm(false)))
}

// addScattered finds the pod specs, whole or partial, that belong to no role.
func (v *view) addScattered(term *ast.Term, path manifest.Path) {
	if term == nil {
		return
	}
	if object, ok := term.Value.(ast.Object); ok {
		v.addPodSpec(term, path)
		object.Foreach(func(key, value *ast.Term) { v.addScattered(value, path.Field(textOf(key))) })
	}
	for i, item := range items(term) {
		v.addScattered(item, path.Index(i))
	}
}

// appendPlaced appends a copy of an object that also holds its path.
func appendPlaced(list []*ast.Term, term *ast.Term, path manifest.Path, more ...[2]*ast.Term) []*ast.Term {
	if term == nil {
		return list
	}
	written, ok := term.Value.(ast.Object)
	if !ok {
		return list
	}
	placed := ast.NewObjectWithCapacity(written.Len() + len(more) + 1)
	written.Foreach(placed.Insert)
	for _, item := range append(more, field("path", pathTerm(path))) {
		placed.Insert(item[0], item[1])
	}
	return append(list, ast.NewTerm(placed))
}

func (v *view) devices(requests amounts) *ast.Term {
	sum := func(is func(corev1.ResourceName) bool) *ast.Term {
		var total float64
		for name, amount := range requests {
			if is(name) {
				total += amount
			}
		}
		return numberTerm(total)
	}
	return ast.ObjectTerm(field("npu", sum(analysis.IsNPU)), field("gpu", sum(analysis.IsGPU)), field("cxi", sum(v.isCXI)))
}

func (a amounts) term() *ast.Term {
	object := ast.NewObjectWithCapacity(len(a))
	for name, amount := range a {
		// Kubernetes counts in thousandths, and three times 0.1 must not be above 0.3.
		object.Insert(stringTerm(string(name)), numberTerm(math.Round(amount*1000)/1000))
	}
	return ast.NewTerm(object)
}
