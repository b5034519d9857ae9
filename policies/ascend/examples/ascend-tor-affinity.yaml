apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: resnet
  labels: {tor-affinity: large-model} # want ascend-tor-affinity #-
#+  labels: {tor-affinity: "null"}
spec:
  schedulerName: volcano
  tasks:
    - name: trainer
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: trainer
              image: example.com/trainer:1.0
              resources:
                requests: {huawei.com/Ascend910: 8}
                limits: {huawei.com/Ascend910: 8}
