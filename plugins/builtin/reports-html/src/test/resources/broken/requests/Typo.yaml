url: "{{base}}/order"
scripts:
  postResponse: |
    function city(order) {
      return order.client.address.city;
    }
    city(pm.response.json());
