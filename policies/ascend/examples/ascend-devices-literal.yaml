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
                requests: {huawei.com/Ascend910: 2}
                limits: {huawei.com/Ascend910: 2}
              env: #-
                - {name: ASCEND_VISIBLE_DEVICES, value: "0,1"} # want ascend-devices-literal #-
