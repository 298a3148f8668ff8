package dev.errand.dynamic;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Numbers that carry a checksum, so that they pass a server's validation. */
final class CheckedNumbers {
    private static final String BASE58 = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";

    private CheckedNumbers() {}

    static @Nullable String value(String name, Call call) {
        return switch (name) {
            case "bankaccountiban" -> iban(Patterns.variant("iban", call));
            case "creditcardnumber" -> luhn(Patterns.variant("card", call));
            case "isbn10" -> isbn10(Patterns.fill("{Digits(9)}", call));
            case "isbn13" -> articleNumber(Patterns.fill("978{Digits(9)}", call));
            case "ean13" -> articleNumber(Patterns.fill("{Digits(12)}", call));
            case "upc" -> articleNumber(Patterns.fill("{Digits(11)}", call));
            case "bitcoin" -> bitcoinAddress(call);
            default -> null;
        };
    }

    /** ISO 13616: puts the check digits between the country and the account. */
    private static String iban(String countryAndAccount) {
        String country = countryAndAccount.substring(0, 2);
        String account = countryAndAccount.substring(2);
        String rearranged = account + country + "00";
        int remainder = 0;
        for (int i = 0; i < rearranged.length(); i++) {
            int value = Character.digit(rearranged.charAt(i), 36);
            remainder = (remainder * (value < 10 ? 10 : 100) + value) % 97;
        }
        return country + Numbers.padded(98 - remainder, 2) + account;
    }

    private static String luhn(String digits) {
        int sum = 0;
        for (int i = 0; i < digits.length(); i++) {
            int weighted = fromRight(digits, i) * (i % 2 == 0 ? 2 : 1);
            sum += weighted / 10 + weighted % 10;
        }
        return digits + Math.floorMod(-sum, 10);
    }

    private static String articleNumber(String digits) {
        int sum = 0;
        for (int i = 0; i < digits.length(); i++) {
            sum += fromRight(digits, i) * (i % 2 == 0 ? 3 : 1);
        }
        return digits + Math.floorMod(-sum, 10);
    }

    private static String isbn10(String digits) {
        int sum = 0;
        for (int i = 0; i < digits.length(); i++) {
            sum += fromRight(digits, i) * (i + 2);
        }
        return digits + "0123456789X".charAt(Math.floorMod(-sum, 11));
    }

    private static int fromRight(String digits, int index) {
        return digits.charAt(digits.length() - 1 - index) - '0';
    }

    /** Base58Check of version 0, twenty bytes, and four of checksum. */
    private static String bitcoinAddress(Call call) {
        byte[] payload = new byte[21];
        call.random().nextBytes(payload);
        payload[0] = 0;
        byte[] bytes = Arrays.copyOf(payload, 25);
        System.arraycopy(sha256(sha256(payload)), 0, bytes, payload.length, 4);
        StringBuilder reversed = new StringBuilder();
        BigInteger base = BigInteger.valueOf(BASE58.length());
        for (BigInteger rest = new BigInteger(1, bytes); rest.signum() > 0; rest = rest.divide(base)) {
            reversed.append(BASE58.charAt(rest.mod(base).intValue()));
        }
        for (int i = 0; bytes[i] == 0; i++) {
            reversed.append(BASE58.charAt(0));
        }
        return reversed.reverse().toString();
    }

    private static byte[] sha256(byte[] bytes) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(bytes);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }
}
