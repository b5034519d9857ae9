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
                requests: {huawei.com/Ascend910-4c: 1}
                limits: {huawei.com/Ascend910-4c: 1}
              env: #-
                - name: ASCEND_VISIBLE_DEVICES # want ascend-devices-unwanted #-
                  valueFrom: #-
                    fieldRef: #-
                      fieldPath: metadata.annotations['huawei.com/Ascend910'] #-
