package dev.errand.transports.http.netty;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.http.Hop;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class ExchangeTest extends EngineFixture {
    @Test
    void aLackOfMemoryWhileReadingIsNotTheServersFault() throws IOException {
        OutOfMemoryError lack = new OutOfMemoryError("Java heap space");
        RawServer server = serve(client -> {
            client.write("HTTP/1.1 200 OK\r\n\r\n");
            client.head();
        });
        Loop loop = new Loop();
        try {
            for (String version : new String[] {"http1", "http2"}) {
                Hop hop = hop("GET", server.url("/")).version(version).build();
                Connection connection = new Connector(new Direct()).connect(new Setup(loop, hop));
                connection.link().pipeline().addFirst(new ChannelInboundHandlerAdapter() {
                    @Override
                    public void channelRead(ChannelHandlerContext context, Object bytes) {
                        throw lack;
                    }
                });
                assertThatThrownBy(new Exchange(hop, connection, null)::send).isSameAs(lack);
            }
        } finally {
            loop.close();
        }
    }
}
