version: 1
id: shop
name: Shop
