apiVersion: batch/v1
kind: Job
metadata:
  name: finetune
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: trainer # want shm-missing
          image: example.com/trainer:1.0
          command: [torchrun, --nproc-per-node=4, train.py]
          resources:
            limits: {nvidia.com/gpu: 4}
#+          volumeMounts:
#+            - {name: shm, mountPath: /dev/shm}
#+      volumes:
#+        - name: shm
#+          emptyDir: {medium: Memory}
