package analysis

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// PluginsPath is where a Volcano Job lists its plugins.
var PluginsPath = workload.SpecPath.Field("plugins")

// Where Volcano's ssh and svc plugins mount their files by default.
const (
	VolcanoKeyFolder  = "/root/.ssh"
	VolcanoHostFolder = "/etc/volcano"
)

// pluginDefaults holds each upstream plugin's flags. A default also gives its flag's type.
var pluginDefaults = map[string]map[string]string{
	"env":        {},
	"svc":        {"publish-not-ready-addresses": "false", "disable-network-policy": "false"},
	"ssh":        {"ssh-key-file-path": VolcanoKeyFolder, "ssh-private-key": "", "ssh-public-key": "", "ssh-port": "22"},
	"mpi":        {"master": "master", "worker": "worker", "port": "22"},
	"hcclrank":   {"master": "master", "worker": "worker"},
	"tensorflow": {"ps": "ps", "worker": "worker", "chief": "chief", "evaluator": "evaluator", "port": "2222"},
	"pytorch": {
		"master": "master", "worker": "worker", "port": "23456",
		"wait-master-enabled": "false", "wait-master-timeout": "300", "wait-master-image": "",
	},
	"ray": {
		"head": "head", "worker": "worker", "headContainer": "head", "workerContainer": "worker",
		"port": "6379", "dashboardPort": "8265", "clientPort": "10001",
	},
}

// VolcanoPlugins names the job plugins of upstream Volcano.
var VolcanoPlugins = slices.Sorted(maps.Keys(pluginDefaults))

// PluginFlag is the value that a Volcano plugin uses for one of its flags.
type PluginFlag struct {
	Value string
	// Written is false for a default, and Path is then the plugin's.
	Written bool
	Path    manifest.Path
}

// PluginArgs is a plugin's arguments as Go's flag package reads them, which is how Volcano does.
type PluginArgs struct {
	// Read is how many arguments count. The plugin stops at the first that it cannot read.
	Read int

	plugin  string
	written map[string]PluginFlag
}

// PluginArgsOf reads the arguments of one of a Volcano Job's plugins.
func PluginArgsOf(v *workload.Volcano, plugin string) PluginArgs {
	parsed, args := PluginArgs{plugin: plugin}, v.Plugins[plugin]
	for i := 0; i < len(args); i++ {
		name, value, hasValue := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(args[i], "-"), "-"), "=")
		fallback, known := pluginDefaults[plugin][name]
		switch {
		case !known || args[i][0] != '-':
			return parsed
		case hasValue:
		case fallback == "false":
			value = "true"
		case i+1 < len(args):
			i++
			value = args[i]
		default:
			return parsed
		}
		if !hasTypeOf(value, fallback) {
			return parsed
		}
		if parsed.written == nil {
			parsed.written = make(map[string]PluginFlag)
		}
		parsed.written[name], parsed.Read = PluginFlag{value, true, PluginsPath.Field(plugin).Index(i)}, i+1
	}
	return parsed
}

func hasTypeOf(value, fallback string) bool {
	var err error
	if fallback == "false" {
		_, err = strconv.ParseBool(value)
	} else if _, notNumber := strconv.Atoi(fallback); notNumber == nil {
		_, err = strconv.ParseInt(value, 0, 64)
	}
	return err == nil
}

// Flag returns what was written for a flag, or else its default.
func (a PluginArgs) Flag(name string) PluginFlag {
	if flag, ok := a.written[name]; ok {
		return flag
	}
	return PluginFlag{Value: pluginDefaults[a.plugin][name], Path: PluginsPath.Field(a.plugin)}
}

// Names lists the flags that the plugin has.
func (a PluginArgs) Names() []string { return slices.Sorted(maps.Keys(pluginDefaults[a.plugin])) }

// VolcanoMPITask names the task that is the mpi plugin's "master" or "worker", or "" without that plugin.
func VolcanoMPITask(v *workload.Volcano, flag string) string {
	if !v.HasPlugin("mpi") {
		return ""
	}
	return PluginArgsOf(v, "mpi").Flag(flag).Value
}
