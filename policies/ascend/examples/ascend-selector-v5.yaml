# config: {settings: {ascend: {release: v5}}}
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: resnet
  labels: {ring-controller.atlas: ascend-910b}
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
          nodeSelector: # want ascend-selector-v5
            accelerator-type: module-910b-8
#+            host-arch: huawei-arm
