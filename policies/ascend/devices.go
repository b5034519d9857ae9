package ascend

import (
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

const (
	devicesVariable = "ASCEND_VISIBLE_DEVICES"
	runtimeSource   = "Ascend/mind-cluster: component/ascend-docker-runtime/runtime/process/process.go"
)

// deviceAnnotation returns the annotation of Huawei's that the container's device list is read from, or "".
func deviceAnnotation(c *workload.Container) (key string, variable manifest.Path) {
	env, at := c.Variable(devicesVariable)
	if env == nil || env.ValueFrom == nil || env.ValueFrom.FieldRef == nil {
		return "", at
	}
	key, opens := strings.CutPrefix(env.ValueFrom.FieldRef.FieldPath, "metadata.annotations['")
	key, closes := strings.CutSuffix(key, "']")
	if !opens || !closes || !strings.HasPrefix(key, "huawei.com/") {
		return "", at
	}
	return key, at
}

func readsDeviceAnnotation(c *workload.Container) bool {
	key, _ := deviceAnnotation(c)
	return key != ""
}
