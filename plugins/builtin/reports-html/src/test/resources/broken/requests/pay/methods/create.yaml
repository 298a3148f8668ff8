name: Create a payment method for a new customer
method: POST
body: { type: json, text: '{"note": "it''s new"}' }
url: "{{base}}/order"
scripts:
  postResponse: |
    const order = pm.response.json();
    pm.test("has the address", () => {
      pm.expect(order.customer).to.eql({ address: { zip: "10115", city: "Berlin" } });
    });
