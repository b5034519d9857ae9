apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: resnet
  labels: {fault-scheduling: graceful} # want ascend-fault-scheduling #-
#+  labels: {fault-scheduling: grace}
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
