kind: mqtt
url: mqtt://127.0.0.1:1
body: { text: "on" }
mqtt:
  version: v5
  clientId: lamp
  cleanSession: true
  keepAliveSecs: 30
  topic: lamps/7/set
  qos: 1
  retain: false
  subscriptions: [{ topic: lamps/+/state, qos: 1, enabled: true }]
