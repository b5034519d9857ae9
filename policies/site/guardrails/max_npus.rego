# METADATA
# description: A job holds at most maxNPUs NPUs.
package guardrails.max_npus

import data.guardrails.lib
import data.hpcpolicy.params
import data.hpcpolicy.workload

deny contains lib.over_cap("NPUs", workload.devices.npu, params.maxNPUs, lib.device_shares("npu"))
