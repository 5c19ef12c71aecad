apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: flowmedic
spec:
  # Each replica would have its own SQLite file. For more, put a postgres:// FLOWMEDIC_DATABASE in the Secret.
  replicas: 1
  serviceName: flowmedic
  template:
    spec:
      serviceAccountName: flowmedic
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: flowmedic
          image: flowmedic
          args: [serve]
          env:
            - name: FLOWMEDIC_CONFIG
              value: /etc/flowmedic/flowmedic.yaml
            - name: SQLITE_TMPDIR # the rest of the file system is read-only
              value: /data
          envFrom:
            - configMapRef:
                name: flowmedic-environment
            - secretRef:
                name: flowmedic
          ports:
            - name: http
              containerPort: 8080
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            timeoutSeconds: 5
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {cpu: "1", memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: config, mountPath: /etc/flowmedic, readOnly: true}
      volumes:
        - name: config
          configMap:
            name: flowmedic-file
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 5Gi}
