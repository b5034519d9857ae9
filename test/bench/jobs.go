//go:build dev

package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// generator writes jobs of about 5 KB, no two alike: Ascend training and MPI runs on Volcano, and
// MPIJobs on GPUs or Slingshot.
type generator struct {
	*rand.Rand
	// faulty is the share of jobs with an error, and bare the share that leaves defaults to be injected.
	faulty, bare float64
}

func (b *bench) generator(faulty, bare float64) generator {
	return generator{rand.New(rand.NewPCG(b.seed, 0)), faulty, bare}
}

func (g generator) jobs(count int) []string {
	kinds := []func(string) string{g.ascendJob, g.volcanoMPIJob, g.mpiJob}
	jobs := make([]string, count)
	for i := range jobs {
		jobs[i] = kinds[i%len(kinds)](fmt.Sprintf("%s-%d", g.word(), i))
	}
	return jobs
}

var words = strings.Fields("ocean lattice plasma genome climate vision speech fluid crystal orbit protein seismic")

func (g generator) word() string { return words[g.IntN(len(words))] }

func (g generator) slip() int {
	if g.Float64() < g.faulty {
		return 1
	}
	return 0
}

func (g generator) head(apiVersion, kind, name, label string) string {
	return fmt.Sprintf(`# %s, run %d.
apiVersion: %s
kind: %s
metadata:
  name: %s
  namespace: research
  labels:
    project: %s
    %s
  annotations:
    example.com/request: "00000000"
spec:
`, name, g.IntN(1e6), apiVersion, kind, name, g.word(), label)
}

func (g generator) volcanoHead(name, label string, gang int) string {
	plugins := "  plugins:\n    env: []\n    ssh: []\n    svc: []\n"
	if g.Float64() < g.bare {
		plugins = ""
	}
	return g.head("batch.volcano.sh/v1alpha1", "Job", name, label) + fmt.Sprintf(`  schedulerName: volcano
  minAvailable: %d # The whole gang.
  maxRetry: %d
  policies:
    - event: PodEvicted
      action: RestartJob
%s  tasks:
`, gang, 1+g.IntN(5), plugins)
}

// pod is what differs between templates. Lists and maps are lines of YAML.
type pod struct {
	name, script, label string
	variables, volumes  int
	resources           []string
	rankTable           string
}

func (g generator) template(p pod) string {
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, "      "+format+"\n", args...) }
	line("template:")
	line("  metadata:")
	line("    labels:")
	line("      %s", p.label)
	line("  spec:")
	line("    terminationGracePeriodSeconds: 60")
	line("    containers:")
	line("      - name: %s", p.name)
	line("        image: example.com/%s:%d.%d", g.word(), g.IntN(9), g.IntN(30))
	line("        command:")
	line("          - /bin/bash")
	line("          - -c")
	line("          - %q", p.script)
	line("        env:")
	for i := range p.variables {
		line("          - name: %s_OPTION_%d", strings.ToUpper(g.word()), i)
		line("            value: \"%d\" # Tuned for the %s data set.", g.IntN(1e5), g.word())
	}
	line("        resources:")
	for _, side := range []string{"requests", "limits"} {
		line("          %s:", side)
		for _, resource := range p.resources {
			line("            %s", resource)
		}
	}
	line("        volumeMounts:")
	line("          - name: shm")
	line("            mountPath: /dev/shm")
	for i := range p.volumes {
		line("          - name: data-%d", i)
		line("            mountPath: /data/%d/%s", i, g.word())
	}
	if p.rankTable != "" {
		line("          - name: rank-table")
		line("            mountPath: /user/serverid/devindex/config")
	}
	line("    volumes:")
	line("      - name: shm")
	line("        emptyDir:")
	line("          medium: Memory")
	for i := range p.volumes {
		line("      - name: data-%d", i)
		line("        persistentVolumeClaim:")
		line("          claimName: %s-%d", g.word(), g.IntN(100))
	}
	if p.rankTable != "" {
		line("      - name: rank-table")
		line("        configMap:")
		line("          name: %s", p.rankTable)
	}
	return text.String()
}

func (g generator) volcanoTemplate(p pod) string {
	return g.template(p) + "          restartPolicy: OnFailure\n"
}

const ringLabel = "ring-controller.atlas: ascend-910"

func (g generator) ascendJob(name string) string {
	nodes := 1 + g.IntN(16)
	return g.volcanoHead(name, ringLabel, nodes+g.slip()) + fmt.Sprintf("    - name: trainer\n      replicas: %d\n", nodes) + g.volcanoTemplate(pod{
		name: "trainer", label: ringLabel, variables: 20 + g.IntN(15), volumes: 3 + g.IntN(6), rankTable: "rings-config-" + name,
		script:    fmt.Sprintf("cd /code/%s && bash train.sh --epochs=%d --batch-size=%d 2>&1 | tee /data/0/log.txt", g.word(), g.IntN(90), 8<<g.IntN(6)),
		resources: []string{"huawei.com/Ascend910: 8", fmt.Sprintf("memory: %dGi", 64+g.IntN(400))},
	})
}

func (g generator) launcher(script string) pod {
	return pod{name: "launcher", label: "part: launcher", script: script, variables: 6 + g.IntN(10), volumes: 1 + g.IntN(3), resources: []string{"cpu: 500m", "memory: 1Gi"}}
}

func (g generator) worker(resources ...string) pod {
	return pod{
		name: "worker", label: "part: worker", variables: 6 + g.IntN(10), volumes: 1 + g.IntN(4), resources: append(resources, "cpu: 8", "memory: 32Gi"),
		script: fmt.Sprintf("mkdir -p /run/sshd /tmp/%d; exec /usr/sbin/sshd -De", g.IntN(1e6)),
	}
}

func (g generator) volcanoMPIJob(name string) string {
	workers := 2 + g.IntN(30)
	script := fmt.Sprintf("mpirun --allow-run-as-root --hostfile /etc/volcano/worker.host -np %d /opt/%s --steps %d", workers, g.word(), g.IntN(1e6))
	return g.volcanoHead(name, "tier: batch", workers+1+g.slip()) +
		"    - name: launcher\n      replicas: 1\n      policies:\n        - event: TaskCompleted\n          action: CompleteJob\n" + g.volcanoTemplate(g.launcher(script)) +
		fmt.Sprintf("    - name: worker\n      replicas: %d\n", workers) + g.volcanoTemplate(g.worker())
}

func (g generator) mpiJob(name string) string {
	workers, slots := 2+g.IntN(30), 1<<g.IntN(4)
	options, device := "-x NCCL_DEBUG=WARN", fmt.Sprintf("nvidia.com/gpu: %d", slots)
	if g.IntN(2) == 0 {
		options, device = "-x FI_PROVIDER=cxi --mca pml cm", "smarter-devices/cxi0: 1"
	}
	script := fmt.Sprintf("mpirun --allow-run-as-root -np %d --bind-to none %s /opt/%s --steps %d", workers*slots+g.slip(), options, g.word(), g.IntN(1e6))
	return g.head("kubeflow.org/v2beta1", "MPIJob", name, "tier: batch") +
		fmt.Sprintf("  slotsPerWorker: %d\n  runPolicy:\n    cleanPodPolicy: Running\n  mpiReplicaSpecs:\n", slots) +
		"    Launcher:\n      replicas: 1\n" + g.template(g.launcher(script)) +
		fmt.Sprintf("    Worker:\n      replicas: %d\n", workers) + g.template(g.worker(device))
}
