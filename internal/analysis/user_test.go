package analysis

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

func TestUserOf(t *testing.T) {
	root, mpi, yes, no := new(int64(0)), new(int64(1000)), new(true), new(false)
	for name, test := range map[string]struct {
		pod           corev1.PodSecurityContext
		own           corev1.SecurityContext
		root, nonRoot bool
		path          string
	}{
		"nothing declared": {},
		"the pod's UID":    {pod: corev1.PodSecurityContext{RunAsUser: mpi}, nonRoot: true, path: "pod.securityContext.runAsUser"},
		"the container overrides": {
			pod: corev1.PodSecurityContext{RunAsUser: mpi}, own: corev1.SecurityContext{RunAsUser: root}, root: true, path: "own.securityContext.runAsUser",
		},
		"no UID, but not root": {own: corev1.SecurityContext{RunAsNonRoot: yes}, nonRoot: true, path: "own.securityContext.runAsNonRoot"},
		"the demand is lifted": {pod: corev1.PodSecurityContext{RunAsNonRoot: yes}, own: corev1.SecurityContext{RunAsNonRoot: no}},
	} {
		user := UserOf(&workload.Container{
			Container: &corev1.Container{SecurityContext: &test.own}, Path: manifest.Root.Field("own"),
			Role: &workload.Role{Spec: &corev1.PodSpec{SecurityContext: &test.pod}, SpecPath: manifest.Root.Field("pod")},
		})
		assert.Equal(t, test.root, user.Root, name)
		assert.Equal(t, test.nonRoot, user.NonRoot, name)
		assert.Equal(t, test.path, user.Path.String(), name)
	}
}
