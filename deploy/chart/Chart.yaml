apiVersion: v2
name: hpcpolicy
description: An admission webhook that catches the HPC and AI jobs that a cluster accepts and then hangs on
type: application
version: 0.1.0
appVersion: 0.1.0
# The webhook configurations use matchConditions.
kubeVersion: ">=1.30.0-0"
