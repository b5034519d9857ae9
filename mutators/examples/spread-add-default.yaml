apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
  plugins:
    env: []
  tasks:
    - name: worker
      replicas: 2 # want spread-add-default
      template:
        spec:
          restartPolicy: Never
#+          topologySpreadConstraints:
#+            - maxSkew: 1
#+              topologyKey: kubernetes.io/hostname
#+              whenUnsatisfiable: ScheduleAnyway
#+              labelSelector:
#+                matchLabels: {volcano.sh/task-spec: worker}
#+              matchLabelKeys: [volcano.sh/job-name]
#+          affinity:
#+            podAntiAffinity:
#+              preferredDuringSchedulingIgnoredDuringExecution:
#+                - weight: 100
#+                  podAffinityTerm:
#+                    topologyKey: kubernetes.io/hostname
#+                    labelSelector:
#+                      matchLabels: {volcano.sh/task-spec: worker}
#+                    matchLabelKeys: [volcano.sh/job-name]
          containers:
            - name: worker
              image: example.com/solver:1.0
              resources:
                limits: {smarter-devices/cxi0: 1}
