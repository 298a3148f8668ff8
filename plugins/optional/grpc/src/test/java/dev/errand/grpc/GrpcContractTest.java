package dev.errand.grpc;

import dev.errand.fixtures.Trial;
import dev.errand.model.Request;
import dev.errand.plugin.Adapter;
import dev.errand.testkit.Adapters;
import dev.errand.testkit.TransportContract;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;

class GrpcContractTest extends TransportContract {
    @AutoClose
    private static Shop shop;

    @BeforeAll
    static void start() throws Exception {
        shop = new Shop();
    }

    @Override
    protected List<Adapter> adapters() {
        return Adapters.onClassPath();
    }

    @Override
    protected String serverAddress() {
        return shop.address();
    }

    @Override
    protected Request request(String address) {
        return Trial.request("grpc", "{url: '" + address + "', method: shop.Shop/Get}");
    }
}
