# METADATA
# description: A job holds at most maxGPUs GPUs.
package guardrails.max_gpus

import data.guardrails.lib
import data.hpcpolicy.params
import data.hpcpolicy.workload

deny contains lib.over_cap("GPUs", workload.devices.gpu, params.maxGPUs, lib.device_shares("gpu"))
