# For scraping /metrics and, in HTTP mode, for an Ingress that exposes only /slack/.
apiVersion: v1
kind: Service
metadata:
  name: flowmedic
spec:
  ports:
    - name: http
      port: 80
      targetPort: http
