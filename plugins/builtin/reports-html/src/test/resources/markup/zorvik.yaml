name: "</script><img src=x onerror=alert(1)><!--"
