apiVersion: mindxdl.gitee.com/v1
kind: AscendJob
metadata:
  name: resnet
  labels: {framework: pytorch}
spec:
  replicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
            - name: ascend
              image: example.com/trainer:1.0
              resources:
                requests: {huawei.com/Ascend910: 8}
                limits: {huawei.com/Ascend910: 8}
              volumeMounts:
                - {name: ranktable, mountPath: /user/serverid/devindex/config}
          volumes:
            - name: ranktable
              hostPath:
                path: /user/mindx-dl/ranktable/default.bert # want ascend-ranktable-path #-
#+                path: /user/mindx-dl/ranktable/default.resnet
