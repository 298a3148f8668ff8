package com.example.shop;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** An API on Spring's Netty and Jackson, whose versions are not errand's. */
@SpringBootApplication
@RestController
public class Shop {
    record Order(int id, String item) {}

    private final List<Order> orders = new CopyOnWriteArrayList<>();

    public static void main(String[] args) {
        SpringApplication.run(Shop.class, args);
    }

    @PostMapping("/orders")
    synchronized Order create(@RequestBody Order wanted) {
        Order order = new Order(orders.size(), wanted.item());
        orders.add(order);
        return order;
    }

    @GetMapping("/orders/{id}")
    Order read(@PathVariable int id) {
        return orders.get(id);
    }
}
