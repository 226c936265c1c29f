import java.time.LocalDate;
import java.time.ZoneId;
import ufuq.Methods;
import ufuq.Place;
import ufuq.PrayerTimes;

public class OneDay {

    public static void main(String[] none) {
        Place cairo = new Place(30.04, 31.24, ZoneId.of("Africa/Cairo"));
        PrayerTimes day = Methods.egypt().times(cairo, LocalDate.of(2027, 2, 8));
        System.out.println(day.getFajr() + " " + day.getSunrise() + " " + day.getDhuhr());
        System.out.println(day.getAsr() + " " + day.getMaghrib() + " " + day.getIsha());
    }
}
