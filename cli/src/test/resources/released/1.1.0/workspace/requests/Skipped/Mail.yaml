kind: dns
method: MX
url: shop.test
dns: { server: "127.0.0.1:1", recursion: true }
