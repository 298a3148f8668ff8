FROM debian:stable-slim
ADD errand-1.1.0-linux-x64.tar.gz /opt/
ENV PATH=/opt/errand-1.1.0/bin:$PATH
