package heat

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// pemKey wants key material after the header, so that a script which only wraps a variable is quiet.
var pemKey = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`-----BEGIN [A-Z ]*PRIVATE KEY-----(\s|\\n)+(Proc-Type|[A-Za-z0-9+/]{40})`)
})

// PrivateKey follows a key through configs and multipart messages.
var PrivateKey = rule.Rule{
	ID:       "heat-private-key",
	Severity: rule.Warning,
	Summary:  "No private key is put into a server's user data or metadata.",
	Why: "The metadata service gives both to any user on the server, so whoever can run a job can read the key. " +
		"A key pair's private_key is also reported if save_private_key is not set, since it is then empty.",
	Source:        "openstack/heat: heat/engine/resources/openstack/nova/keypair.py, server.py",
	CheckDocument: onTemplate(checkPrivateKeys),
}

func checkPrivateKeys(p *rule.Pass, t *template) {
	const help = "generate the key on the server, or fetch it from a secret store after boot"
	reported := make(map[manifest.Path]bool)
	for _, c := range t.calls {
		if pair := t.privateKeyOf(c); pair != nil && !t.computed(pair.get("properties")) && pair.properties.get("save_private_key").empty() {
			reported[c.args.path] = true
			p.Reportf(c.args.path, "the private_key of %q is empty, because it is not saved", pair.name).Helpf("set save_private_key: true on the key pair")
		}
	}
	for _, server := range t.ofType(serverType) {
		for _, key := range []string{"user_data", "metadata"} {
			t.trace(server.properties.get(key), func(v value) {
				if c := t.callAt[v.Node]; c != nil && t.privateKeyOf(c) != nil && !reported[c.args.path] {
					reported[c.args.path] = true
					p.Reportf(c.args.path, "the private key of %q goes into the %s of %q, which any user there can read", t.privateKeyOf(c).name, key, server.name).Helpf(help)
				} else if !reported[v.path] && pemKey().MatchString(v.Str()) {
					reported[v.path] = true
					p.Reportf(v.path, "a private key goes into the %s of %q, which any user there can read", key, server.name).AtWord("PRIVATE KEY-----").Helpf(help)
				}
			})
		}
	}
}

// privateKeyOf is the key pair whose private key a call gives, or nil.
func (t *template) privateKeyOf(c *call) *resource {
	if pair := t.named[c.resourceName().Str()]; pair != nil && pair.kind == keyPairType && c.args.item(1).Str() == "private_key" {
		return pair
	}
	return nil
}

// VolumeRace reads user data as lines of text, since it may be a script or a cloud-config.
var VolumeRace = rule.Rule{
	ID:       "heat-volume-race",
	Severity: rule.Warning,
	Summary:  "User data does not use a volume that is attached only after the server has started.",
	Why: "A VolumeAttachment is made once its server is active, when the boot script is already running. If the disk is late, " +
		"formatting it fails or is skipped. A script that loops or sleeps is taken to wait for the disk.",
	Source: "openstack/heat: heat/engine/resources/openstack/cinder/volume.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		for _, attachment := range t.ofType(attachmentType) {
			server, mountpoint := t.referent(attachment.properties.get("instance_uuid")), t.orDefault(attachment.properties.get("mountpoint"))
			if server != nil && strings.HasPrefix(mountpoint.Str(), "/dev/") && usesAtOnce(t, server.properties.get("user_data"), mountpoint.Text) {
				p.Reportf(mountpoint.path, "the user_data of %q uses %s, which is attached only after the server has started", server.name, mountpoint.Text).
					Helpf("wait for the device in the script, or attach the volume with block_device_mapping_v2")
			}
		}
	}),
}

func usesAtOnce(t *template, userData value, device string) bool {
	uses, waits := false, false
	t.trace(userData, func(v value) {
		// A script in another file may do the waiting.
		waits = waits || t.argument(v, "get_file").given()
		for line := range strings.Lines(t.orDefault(v).Str()) {
			if words := strings.Fields(line); len(words) > 0 && words[0][0] != '#' {
				uses = uses || strings.Contains(line, device)
				waits = waits || slices.ContainsFunc(words, func(word string) bool { return slices.Contains([]string{"while", "until", "sleep", "udevadm"}, word) })
			}
		}
	})
	return uses && !waits
}

// ResizeReplaces is about the one server that knows how many others there are: the controller.
var ResizeReplaces = rule.Rule{
	ID:       "heat-resize-replaces",
	Severity: rule.Warning,
	Summary:  "Resizing a group does not replace a server outside it.",
	Why: "By default Heat deletes and recreates a server whose user_data changes. If a group's count is written into the controller's " +
		"user data, adding a node loses the controller and its state. A server that sets user_data_update_policy is left alone.",
	Source: "openstack/heat: heat/engine/resources/openstack/nova/server.py",
	CheckDocument: onTemplate(func(p *rule.Pass, t *template) {
		sizes := make(map[*manifest.Node]*resource)
		for _, group := range t.ofType(groupType) {
			if parameter := t.parameter(group.properties.get("count")); parameter.given() && parameter.get("immutable").empty() {
				sizes[parameter.Node] = group
			}
		}
		for _, server := range t.ofType(serverType) {
			settled := server.group != nil || server.properties.get("user_data_update_policy").given()
			t.trace(server.properties.get("user_data"), func(v value) {
				if parameter := t.parameter(v); !settled && sizes[parameter.Node] != nil {
					settled = true
					p.Reportf(v.path, "changing %q to resize a group also replaces the server %q", parameter.Key, server.name).
						Helpf("set user_data_update_policy: IGNORE on the server, and pass the count by a SoftwareDeployment")
				}
			})
		}
	}),
}
