apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
spec:
#+  plugins:
#+    env: []
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: worker
              image: example.com/solver:1.0
              command: [sweep, "--shard=$(VC_TASK_INDEX)"] # want volcano-add-env
