package ufuq;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import ufuq.core.Search;

/** Events that are worked out as they are asked for. Each loop starts again from the first. */
public abstract class EventSequence implements Iterable<Prayer> {

    EventSequence() {}

    abstract Search start();

    abstract @Nullable Prayer step(Search search);

    @Override
    public Iterator<Prayer> iterator() {
        Search search = start();
        return new Iterator<Prayer>() {
            private Prayer found;
            private boolean isSought;

            @Override
            public boolean hasNext() {
                if (!isSought) {
                    found = step(search);
                    isSought = true;
                }
                return found != null;
            }

            @Override
            public Prayer next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                isSought = false;
                return found;
            }
        };
    }

    /** The first so many, or all if there are fewer. */
    public List<Prayer> take(int count) {
        List<Prayer> events = new ArrayList<>();
        for (Iterator<Prayer> rest = iterator(); events.size() < count && rest.hasNext(); ) {
            events.add(rest.next());
        }
        return events;
    }

    /** The same events. Limit the stream, since they go on until the year 2200. */
    public Stream<Prayer> stream() {
        return StreamSupport.stream(
            Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED),
            false
        );
    }
}
