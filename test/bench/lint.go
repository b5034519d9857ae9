//go:build dev

package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/hpcpolicy/hpcpolicy/internal/parallel"
	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

const manyFiles = 3000

func (b *bench) lintBesidePeers() {
	jobs := b.generator(0.05, 0.1).jobs(manyFiles)
	folder, one := b.writeEach("jobs", jobs), b.write("one.yaml", jobs[0])
	kubeconform, conftest, schemas := must(cluster.Tool("kubeconform")), must(cluster.Tool("conftest")), b.writeSchemas()
	policies := filepath.Dir(b.write("policy/peer.rego", b.peerPolicy()))
	commands := func(path string) []command {
		return []command{
			b.hpcpolicy("lint", path),
			{args: []string{kubeconform, "-strict", "-schema-location", filepath.Join(schemas, "{{.ResourceKind}}_{{.ResourceAPIVersion}}.json"), path}},
			{args: []string{conftest, "test", "--policy", policies, path}},
			b.hpcpolicy("lint", "--policy", policies, path),
		}
	}
	many, single := b.race(b.runs, commands(folder)...), b.race(10*b.runs, commands(one)...)
	heading("Lint", fmt.Sprintf("%d files, %d MB", manyFiles, len(strings.Join(jobs, ""))/1e6), "Ratio", "Peak memory", "One file", "Ratio")
	for i, name := range []string{"hpcpolicy, every rule", "kubeconform, schemas only", "conftest, eight rules", "hpcpolicy, and those eight as site Rego"} {
		row(name, millis(many[i]), ratio(many[i], many[0]), b.peakMiB(commands(folder)[i]), millis(single[i]), ratio(single[i], single[0]))
	}
	floor := parseOnly(jobs, b.runs)
	row("The YAML library alone, from memory", millis(floor), ratio(floor, many[0]), "", "", "")
}

// parseOnly is the least that any linter built on this parser can take.
func parseOnly(jobs []string, runs int) time.Duration {
	var times []time.Duration
	for range runs {
		start := time.Now()
		check(errors.Join(parallel.Map(jobs, func(job string) error { return yaml.Unmarshal([]byte(job), new(yaml.Node)) })...))
		times = append(times, time.Since(start))
	}
	return median(times)
}

func (b *bench) features() {
	generator := b.generator(0.3, 1)
	generator.Uint64() // Other jobs than those of the comparison.
	jobs := generator.jobs(manyFiles)
	heading("Feature", "One job", fmt.Sprintf("%d jobs, most with findings", manyFiles))
	measure := func(name string, of func(jobs []string, folder string) command) {
		small, large := of(jobs[:1], b.writeEach("small", jobs[:1])), of(jobs, b.writeEach("large", jobs))
		row(name, millis(b.race(4*b.runs, small)[0]), millis(b.race(b.runs, large)[0]))
	}
	for _, flags := range []string{"--format text", "--format json", "--format sarif", "--format github", "--format junit", "--diff"} {
		measure("`lint "+flags+"`", func(_ []string, folder string) command {
			return b.hpcpolicy(append([]string{"lint", folder}, strings.Fields(flags)...)...)
		})
	}
	measure("`lint --fix`", func(jobs []string, folder string) command {
		fix := b.hpcpolicy("lint", "--fix", folder)
		fix.prepare = func() { b.writeEach(filepath.Base(folder), jobs) }
		return fix
	})
	for _, verb := range []string{"lint", "mutate"} {
		measure("`"+verb+" -`", func(jobs []string, folder string) command {
			piped := b.hpcpolicy(verb, "-")
			piped.stdin = b.write(filepath.Base(folder)+".stream", strings.Join(jobs, "---\n"))
			return piped
		})
	}
	measure("`lint`, a Heat template with that many servers", func(jobs []string, folder string) command {
		return b.hpcpolicy("lint", b.write(filepath.Base(folder)+".hot", heatTemplate(len(jobs))))
	})
}

func heatTemplate(servers int) string {
	return `heat_template_version: 2021-04-16
parameters:
  image: {type: string, default: rocky-9}
resources:
  net: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.0.0.0/8}
` + repeat(servers, `  port_%[1]d:
    type: OS::Neutron::Port
    properties:
      network: {get_resource: net}
      fixed_ips: [{subnet: {get_resource: subnet}}]
  node_%[1]d:
    type: OS::Nova::Server
    properties:
      image: {get_param: image}
      flavor: large
      networks: [{port: {get_resource: port_%[1]d}}]
      user_data:
        str_replace:
          template: "#!/bin/sh\nslurmd -N node-%[1]d --conf-server __HEAD__\n"
          params:
            __HEAD__: {get_attr: [port_0, fixed_ips, 0, ip_address]}
`)
}

// repeat fills in the format with 0, 1, 2 and so on.
func repeat(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}
