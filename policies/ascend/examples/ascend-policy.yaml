apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: resnet
  annotations: # want ascend-policy
    team: vision
#+    huawei.com/schedule_policy: chip4-node8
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
                requests: {huawei.com/npu: 8}
                limits: {huawei.com/npu: 8}
