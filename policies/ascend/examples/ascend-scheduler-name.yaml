apiVersion: batch/v1
kind: Job
metadata:
  name: resnet
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: trainer
          image: example.com/trainer:1.0
          resources:
            requests: {huawei.com/Ascend910: 8}
            limits: {huawei.com/Ascend910: 8}
          env:
            - name: ASCEND_VISIBLE_DEVICES
              valueFrom:
                fieldRef:
                  fieldPath: metadata.annotations['huawei.com/Ascend910']
      schedulerName: default-scheduler # want ascend-scheduler-name #-
#+      schedulerName: volcano
