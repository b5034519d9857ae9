package analysis

import (
	"path"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// DefaultSSHPort is where an ssh server listens unless it is told otherwise.
const DefaultSSHPort = 22

// Presence says whether a container starts an ssh server.
type Presence uint8

// What a container's command shows of an ssh server.
const (
	// SSHDUnknown: the image's entrypoint, a script file, a supervisor or a hook may start one.
	SSHDUnknown Presence = iota
	// SSHDAbsent: every program that the container runs is named, and none is an ssh server.
	SSHDAbsent
	SSHDStarted
)

// SSHD is the ssh server of a container. The fields after Presence are set only for SSHDStarted.
// It does not count the sshd that the MPI Operator gives a worker with no command.
type SSHD struct {
	Presence Presence
	// Path is the item of command or args that starts the server.
	Path manifest.Path
	// Dropbear is set if the server is not OpenSSH.
	Dropbear bool
	// Foreground means that the server is sure to keep the container running.
	Foreground bool
	// Port is 0 if it is computed, or if a config file of the user's may set it. The stock
	// config of an image is taken to leave it at 22.
	Port int
	// PortPath is where the port is written, or Root.
	PortPath manifest.Path
	// OwnConfig: -f is given, or the container mounts or edits sshd's config.
	OwnConfig bool
	// OwnHostKeys: -h or HostKey is given, or the container mounts something in /etc/ssh.
	OwnHostKeys bool
}

// SSHDOf finds the ssh server of a container, once however often it is asked.
func SSHDOf(c *workload.Container) *SSHD {
	return workload.Once(&c.Memo, func() SSHD {
		script := shell.Of(c)
		var found SSHD
		for i := range script.Commands {
			// The last one counts: "sshd -t" or a restart may come first.
			if server, ok := serverOf(&script.Commands[i]); ok && !found.Foreground {
				found = server
			}
		}
		switch {
		case found.Presence == SSHDStarted:
			found.readSurroundings(c)
		case !script.Opaque() && !mentionsSSHD(script) && (c.Lifecycle == nil || c.Lifecycle.PostStart == nil):
			found.Presence = SSHDAbsent
		}
		return found
	})
}

func serverOf(command *shell.Command) (SSHD, bool) {
	server := SSHD{Presence: SSHDStarted, Path: command.Words[0].Path, Port: DefaultSSHPort}
	hasArg := func(texts ...string) bool {
		return slices.ContainsFunc(command.Args(), func(arg shell.Word) bool { return slices.Contains(texts, arg.Text) })
	}
	program := command.Program()
	switch {
	case strings.Contains(command.Words[0].Text, "/init.d/"):
		server.Dropbear = program == "dropbear"
		return server, slices.Contains([]string{"ssh", "sshd", "dropbear"}, program) && hasArg("start", "restart")
	case program == "service" || program == "rc-service" || program == "systemctl":
		server.Dropbear = hasArg("dropbear")
		return server, hasArg("ssh", "sshd", "ssh.service", "sshd.service", "dropbear") && hasArg("start", "restart", "--now")
	case program == "sshd" || program == "dropbear":
		server.Dropbear = program == "dropbear"
		serves := server.readFlags(command.Args())
		server.Foreground = server.Foreground && !command.Background && !command.Conditional
		return server, serves
	}
	return server, false
}

// readFlags follows getopt, and reports whether the flags leave the program a server.
func (s *SSHD) readFlags(args []shell.Word) bool {
	withValue, foreground, checkOnly := "CcEfghkopu", byte('D'), "tTGV"
	if s.Dropbear {
		withValue, foreground, checkOnly = "bcdDGIKlpPrTW", 'F', "hV"
	}
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if !strings.HasPrefix(arg.Text, "-") {
			// A computed word may hold any flag.
			s.OwnConfig = s.OwnConfig || !arg.Known
			continue
		}
		for at := 1; at < len(arg.Text); at++ {
			flag := arg.Text[at]
			if strings.IndexByte(checkOnly, flag) >= 0 {
				return false
			}
			s.Foreground = s.Foreground || flag == foreground
			if strings.IndexByte(withValue, flag) < 0 {
				continue
			}
			if arg.Text = arg.Text[at+1:]; arg.Text == "" && i+1 < len(args) {
				i++
				arg = args[i]
			}
			s.setOption(flag, arg)
			break
		}
	}
	return true
}

func (s *SSHD) setOption(flag byte, value shell.Word) {
	if flag == 'o' {
		option, rest, _ := strings.Cut(strings.Replace(value.Text, "=", " ", 1), " ")
		flag = map[string]byte{"port": 'p', "hostkey": 'h', "listenaddress": 'f', "include": 'f'}[strings.ToLower(option)]
		value.Text = strings.TrimSpace(rest)
	}
	switch flag {
	case 'p':
		s.Port, _ = strconv.Atoi(value.Text[strings.LastIndexByte(value.Text, ':')+1:])
		s.PortPath = value.Path
	case 'f':
		s.OwnConfig = true
	case 'h', 'r':
		s.OwnHostKeys = true
	}
}

func (s *SSHD) readSurroundings(c *workload.Container) {
	if slices.ContainsFunc(c.VolumeMounts, func(mount corev1.VolumeMount) bool {
		return strings.HasPrefix(path.Clean(mount.MountPath)+"/", "/etc/ssh/") && path.Base(mount.MountPath) != "ssh_config"
	}) {
		s.OwnConfig, s.OwnHostKeys = true, true
	}
	for word := range shell.Of(c).Words {
		s.OwnConfig = s.OwnConfig || strings.Contains(word.Text, "sshd_config")
	}
	if s.OwnConfig && s.PortPath == manifest.Root {
		s.Port = 0
	}
}

// mentionsSSHD catches a server started through a program that we do not know, as in "chroot / sshd".
func mentionsSSHD(script *shell.Script) bool {
	for _, command := range script.Commands {
		if slices.Contains([]string{"mkdir", "echo", "printf", "chmod", "chown"}, command.Program()) {
			continue
		}
		for _, arg := range command.Args() {
			if strings.Contains(arg.Text, "sshd") || strings.Contains(arg.Text, "dropbear") {
				return true
			}
		}
	}
	return false
}

// ShowsSSH reports whether a container is seen to serve ssh, or to start programs through it.
func ShowsSSH(c *workload.Container) bool {
	return slices.ContainsFunc(c.Ports, func(port corev1.ContainerPort) bool { return port.ContainerPort == DefaultSSHPort }) ||
		shell.Of(c).Runs("ssh", "deepspeed") || len(MPIRuns(c)) > 0 || SSHDOf(c).Presence == SSHDStarted
}
