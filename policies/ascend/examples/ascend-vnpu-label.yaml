apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: resnet
  labels: {ring-controller.atlas: ascend-310p} # want ascend-vnpu-label #-
#+  labels: {ring-controller.atlas: ascend-310P}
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
                requests: {huawei.com/npu-core: 4}
                limits: {huawei.com/npu-core: 4}
