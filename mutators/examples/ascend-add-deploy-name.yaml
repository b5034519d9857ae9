apiVersion: v1
kind: ConfigMap
metadata:
  name: rings-config-resnet
  labels: {ring-controller.atlas: ascend-910}
data:
  hccl.json: '{"status":"initializing"}'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: resnet
  labels: {ring-controller.atlas: ascend-910}
spec:
  replicas: 2
  selector: {matchLabels: {app: resnet}}
  template:
    metadata:
      labels: # want ascend-add-deploy-name
        app: resnet
        ring-controller.atlas: ascend-910
#+        deploy-name: resnet
    spec:
      schedulerName: volcano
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
          configMap: {name: rings-config-resnet}
