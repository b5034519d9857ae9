apiVersion: v1
kind: ConfigMap
metadata:
  name: rings-config-resnet
  labels: {ring-controller.atlas: ascend-910}
data:
  hccl.json: '{"status":"initializing"}'
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: resnet-v2 #-
#+  name: resnet
  labels: {ring-controller.atlas: ascend-910}
spec:
  schedulerName: volcano
  minAvailable: 2
  tasks:
    - name: trainer
      replicas: 2
      template:
        metadata:
          labels: {ring-controller.atlas: ascend-910}
        spec:
          restartPolicy: Never
          containers:
            - name: trainer
              image: example.com/resnet:1.0
              resources:
                requests: {huawei.com/Ascend910: 8}
                limits: {huawei.com/Ascend910: 8}
              volumeMounts:
                - {name: ranks, mountPath: /user/serverid/devindex/config}
          volumes:
            - name: ranks
              configMap: {name: rings-config-resnet} # want ascend-rings-name
