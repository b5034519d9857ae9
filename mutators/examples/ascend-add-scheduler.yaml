apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: resnet
spec: # want ascend-add-scheduler
#+  schedulerName: volcano
  minAvailable: 2
  tasks:
    - name: trainer
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: trainer
              image: example.com/resnet:1.0
              resources:
                requests: {huawei.com/Ascend910: 8}
                limits: {huawei.com/Ascend910: 8}
