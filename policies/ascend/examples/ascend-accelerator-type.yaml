# config: {settings: {ascend: {release: v26.1}}}
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: resnet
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
          nodeSelector:
            accelerator-type: module-910b8 # want ascend-accelerator-type #-
#+            accelerator-type: module-910b-8
