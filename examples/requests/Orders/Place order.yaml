name: Place order
method: POST
url: "{{base}}/orders"
headers:
  - key: Idempotency-Key
    value: "{{$uuid}}"
body:
  type: json
  text: '{"customer": {{customer|json}}, "quantity": {{quantity}}}'
openapi:
  operation: POST /orders
scripts:
  postResponse: |
    const { expectedTotal } = require("./lib/orders.js");
    const order = pm.response.json();
    console.log("order", order.id, "for", pm.iterationData.get("customer"));
    pm.test("The total is that of the data file", () => {
      pm.expect(order.total).to.equal(expectedTotal());
    });
