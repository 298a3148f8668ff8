# The claim api-tests holds the workspace in api/, and must allow ReadWriteMany.
# When the Job has ended, run `errand merge shard-*.json` on the same volume for the verdict and the reports.
apiVersion: batch/v1
kind: Job
metadata:
  name: api-tests
spec:
  completionMode: Indexed
  completions: 3
  parallelism: 3
  # A failing shard neither runs again nor stops the others.
  backoffLimitPerIndex: 0
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: errand
          image: registry.example.com/errand:1.1.0
          workingDir: /work
          command: [sh, -c]
          args:
            - |
              shard=$(( JOB_COMPLETION_INDEX + 1 ))
              rm -f "shard-$shard.json"
              exec errand run api --exchanges failed --shard "$shard/3" --reporter "json=shard-$shard.json"
          env:
            - name: ERRAND_SECRET_password
              valueFrom:
                secretKeyRef: { name: api-tests, key: password }
          volumeMounts:
            - { name: work, mountPath: /work }
      volumes:
        - name: work
          persistentVolumeClaim: { claimName: api-tests }
