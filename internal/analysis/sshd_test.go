package analysis

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

func sshdIn(container corev1.Container) SSHD {
	server := *SSHDOf(&workload.Container{Container: &container})
	server.Path, server.PortPath = manifest.Root, manifest.Root
	return server
}

func TestSSHDOf(t *testing.T) {
	for script, want := range map[string]SSHD{
		"mkdir -p /run/sshd; /usr/sbin/sshd -De":        {Presence: SSHDStarted, Foreground: true, Port: 22},
		"sshd -t && sshd && run":                        {Presence: SSHDStarted, Port: 22},
		"sshd -D &":                                     {Presence: SSHDStarted, Port: 22},
		"sshd -Dp2222":                                  {Presence: SSHDStarted, Foreground: true, Port: 2222},
		"sshd -o Port=2022 -o 'HostKey /k'":             {Presence: SSHDStarted, Port: 2022, OwnHostKeys: true},
		"sshd -p $PORT":                                 {Presence: SSHDStarted},
		"sshd -E /tmp/D -f /home/mpi/config":            {Presence: SSHDStarted, OwnConfig: true},
		"echo Port 2222 >>/etc/ssh/sshd_config; sshd":   {Presence: SSHDStarted, OwnConfig: true},
		"service ssh start; sleep infinity":             {Presence: SSHDStarted, Port: 22},
		"/etc/init.d/ssh restart":                       {Presence: SSHDStarted, Port: 22},
		"dropbear -F -p 0.0.0.0:2222":                   {Presence: SSHDStarted, Dropbear: true, Foreground: true, Port: 2222},
		"mkdir /run/sshd; echo no sshd; sleep infinity": {Presence: SSHDAbsent},
		"service ssh stop":                              {Presence: SSHDAbsent},
		"/start.sh":                                     {},
		"chroot /image sshd -D":                         {},
	} {
		assert.Equal(t, want, sshdIn(corev1.Container{Command: []string{"sh", "-c", script}}), script)
	}
}

func TestSSHDOfReadsTheRestOfTheContainer(t *testing.T) {
	assert.Equal(t, SSHD{}, sshdIn(corev1.Container{Args: []string{"sleep", "1"}}), "the entrypoint")
	assert.Equal(t, SSHD{}, sshdIn(corev1.Container{Command: []string{"sleep", "1"}, Lifecycle: &corev1.Lifecycle{PostStart: &corev1.LifecycleHandler{}}}))
	assert.Equal(t, SSHD{Presence: SSHDStarted, OwnConfig: true, OwnHostKeys: true},
		sshdIn(corev1.Container{Command: []string{"sshd"}, VolumeMounts: []corev1.VolumeMount{{MountPath: "/etc/ssh"}}}))
}
