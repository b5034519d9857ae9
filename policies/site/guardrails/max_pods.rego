# METADATA
# description: A job runs at most maxPods pods at once.
package guardrails.max_pods

import data.guardrails.lib
import data.hpcpolicy.params
import data.hpcpolicy.workload

deny contains lib.over_cap("pods", workload.pods, params.maxPods, [role.replicas | some role in workload.roles])
