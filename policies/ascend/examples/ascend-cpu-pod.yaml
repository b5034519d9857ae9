apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: resnet
  annotations: {sp-block: "32"}
spec:
  schedulerName: volcano
  tasks:
    - name: trainer
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: trainer
              image: example.com/trainer:1.0
              resources:
                requests: {huawei.com/Ascend910: 16}
                limits: {huawei.com/Ascend910: 16}
    - name: monitor
      replicas: 1
      template: # want ascend-cpu-pod
#+        metadata:
#+          annotations: {huawei.com/skip-ascend-plugin: enabled}
        spec:
          restartPolicy: Never
          containers:
            - name: monitor
              image: example.com/trainer:1.0
