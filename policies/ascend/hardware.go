package ascend

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/settings"
)

// The resources of MindCluster's device plugin. Other plugins, such as HAMi, count NPUs by other rules.
const (
	ascend910  corev1.ResourceName = "huawei.com/Ascend910"
	ascend310  corev1.ResourceName = "huawei.com/Ascend310"
	ascend310P corev1.ResourceName = "huawei.com/Ascend310P"
	anyNPU     corev1.ResourceName = "huawei.com/npu"
	npuCore    corev1.ResourceName = "huawei.com/npu-core"
)

func isWholeChip(name corev1.ResourceName) bool {
	return name == ascend910 || name == ascend310 || name == ascend310P || name == anyNPU
}

// isStaticSlice matches a virtual NPU that an admin has cut, such as Ascend910-4c or Ascend310P-2c.1cpu.
func isStaticSlice(name corev1.ResourceName) bool {
	chip, slice, _ := strings.Cut(string(name), "-")
	size := strings.TrimLeft(slice, "0123456789")
	return (chip == string(ascend910) || chip == string(ascend310P)) && size != slice && strings.HasPrefix(size, "c")
}

// counts are the numbers of NPUs that a pod may ask for, in ascending order.
type counts []int64

func upTo(most int64) counts {
	all := make(counts, most)
	for i := range all {
		all[i] = int64(i + 1)
	}
	return all
}

func (c counts) String() string {
	last := c[len(c)-1]
	switch {
	case len(c) == 1:
		return fmt.Sprintf("exactly %d", last)
	case int64(len(c)) == last && last > 2:
		return fmt.Sprintf("1 to %d", last)
	}
	words := make([]string, len(c)-1)
	for i := range words {
		words[i] = strconv.FormatInt(c[i], 10)
	}
	return fmt.Sprintf("%s or %d", strings.Join(words, ", "), last)
}

// cpuPods says whether a job of several NPU pods may also have a pod with none.
type cpuPods uint8

const (
	cpuPodsAllowed cpuPods = iota
	cpuPodsIfMarked
	cpuPodsRefused
)

// hardware is one of the scheduler's handlers for Ascend910 and npu, over a range of releases.
type hardware struct {
	// selectors are values of accelerator-type, and policies of huawei.com/schedule_policy.
	selectors, policies []string
	first, last         settings.AscendRelease
	// alone is for a job's only NPU pod, and together, if it differs, for one of several. Nil allows any count.
	alone, together counts
	cpuPods         cpuPods
	// superPod handlers place pods in blocks of sp-block NPUs.
	superPod bool
	// needs910bLabel holds on v5 and v6.
	needs910bLabel bool
}

const (
	oldest, newest = settings.AscendOldest, settings.AscendNewest

	plainModule     = "module"
	superPod16      = "module-a3-16-super-pod"
	superPod8       = "module-a3-8-super-pod"
	rackPolicy      = "chip8-node8-ra64-sp"
	softSharePolicy = "chip1-softShareDev"
)

var (
	pairsTo16 = counts{1, 2, 4, 6, 8, 10, 12, 14, 16}
	of        = strings.Fields
)

var handlers = []hardware{
	{selectors: of(plainModule), first: oldest, last: newest, alone: counts{1, 2, 4, 8}},
	{policies: of("chip4-node8"), first: settings.AscendV73, last: settings.AscendV73, alone: counts{1, 2, 4, 8}},
	{selectors: of("half"), policies: of("chip4-node4"), first: oldest, last: newest, alone: counts{1, 2, 4}},
	{selectors: of("card"), first: oldest, last: settings.AscendV71, alone: upTo(2)},
	{selectors: of("card"), policies: of("chip1-node2"), first: settings.AscendV72, last: newest, alone: upTo(8)},
	{selectors: of("module-910b-8"), policies: of("chip8-node8"), first: oldest, last: newest, alone: upTo(8), needs910bLabel: true},
	{selectors: of("module-910b-16"), policies: of("chip8-node16"), first: oldest, last: newest, alone: append(upTo(8), 10, 12, 14, 16), needs910bLabel: true},
	{selectors: of("module-a3-16"), first: settings.AscendV70, last: settings.AscendV72, alone: pairsTo16, together: counts{16}, cpuPods: cpuPodsIfMarked},
	{
		selectors: of("module-a3-16"), policies: of("chip2-node16 chip2-node8 module-a3-16"), first: settings.AscendV73, last: newest,
		alone: pairsTo16, together: pairsTo16[1:], cpuPods: cpuPodsIfMarked,
	},
	{
		selectors: of(superPod16), policies: of("chip2-node16-sp"), first: settings.AscendV6, last: newest,
		alone: pairsTo16, together: counts{16}, cpuPods: cpuPodsIfMarked, superPod: true, needs910bLabel: true,
	},
	{
		selectors: of(superPod8), policies: of("chip2-node8-sp"), first: settings.AscendV260, last: newest,
		alone: pairsTo16[:5], together: counts{8}, cpuPods: cpuPodsIfMarked, superPod: true,
	},
	{selectors: of("850-Atlas-8p-8"), policies: of("chip4-node8 chip1-node8"), first: settings.AscendV260, last: newest, alone: upTo(8)},
	{policies: of("chip4-node16 chip1-node16"), first: settings.AscendV260, last: newest, alone: upTo(16)},
	{policies: of("chip8-node8-sp " + rackPolicy), first: settings.AscendV260, last: newest, alone: upTo(8), together: counts{8}, cpuPods: cpuPodsRefused, superPod: true},
	{policies: of(softSharePolicy), first: settings.AscendV260, last: newest},
	{policies: of("multilevel"), first: settings.AscendV260, last: newest, cpuPods: cpuPodsIfMarked},
}

func bySelector(value string, release settings.AscendRelease) *hardware {
	if strings.Contains(value, "card") {
		value = "card"
	}
	return findHandler(release, func(h *hardware) bool { return slices.Contains(h.selectors, value) })
}

func byPolicy(value string, release settings.AscendRelease) *hardware {
	if !release.Within(settings.AscendV73, newest) {
		return nil
	}
	return findHandler(release, func(h *hardware) bool { return slices.Contains(h.policies, value) })
}

func findHandler(release settings.AscendRelease, matches func(*hardware) bool) *hardware {
	for i := range handlers {
		if h := &handlers[i]; matches(h) && release.Within(h.first, h.last) {
			return h
		}
	}
	return nil
}

// known lists the selector values and the policies of a release.
func known(release settings.AscendRelease) (selectors, policies []string) {
	for _, h := range handlers {
		if release.Within(h.first, h.last) {
			selectors, policies = append(selectors, h.selectors...), append(policies, h.policies...)
		}
	}
	return selectors, policies
}
